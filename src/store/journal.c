/* The offsets are those of https://sqlite.org/fileformat2.html. */
#include "store/journal.h"
#include "store/layout.h"

#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    FILE_VERSIONS = 16, /* the page size, and then 0x0101 for rollback or 0x0202 for write-ahead */
    FILE_CHANGE_COUNTER = 24,
    FILE_APPLICATION_ID = 68,
    FILE_LOCK_BYTES = 0x40000000,
    JOURNAL_SECTOR_SIZE = 20,
    JOURNAL_PAGE_SIZE = 24,
    JOURNAL_PAGE_WRAPPING = 8, /* its number before it, and a checksum after */
};

/* 0 past the end of the file. */
static guint32 word_at(int file, off_t offset)
{
    guint32 word = 0;
    return pread(file, &word, sizeof word, offset) == sizeof word ? GUINT32_FROM_BE(word) : 0;
}

bool journal_is_write_ahead(int table)
{
    return (word_at(table, FILE_VERSIONS) & 0xffff) == 0x0202;
}

bool journal_has_unmerged_moves(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    struct stat file;
    return stat(log, &file) == 0 && file.st_size > 0;
}

/* A commit journals page 1 before it writes anything, and then raises that page's counter by 1. */
static bool belongs_to(int journal, int table)
{
    const off_t record = (off_t)word_at(journal, JOURNAL_PAGE_SIZE) + JOURNAL_PAGE_WRAPPING;
    for (off_t at = word_at(journal, JOURNAL_SECTOR_SIZE); word_at(journal, at) != 0; at += record)
        if (word_at(journal, at) == 1)
            return word_at(table, FILE_CHANGE_COUNTER) -
                       word_at(journal, at + 4 + FILE_CHANGE_COUNTER) <=
                   1;
    /* With no page 1, nothing was written yet, unless this is the table's creation. */
    return word_at(table, FILE_CHANGE_COUNTER) <= 1;
}

static bool is_foreign(const char *name, int table)
{
    const int journal = open(name, O_RDONLY | O_CLOEXEC);
    if (journal < 0)
        return false;
    /* Its first word is written last, and SQLite ignores a journal without it. */
    const bool foreign = word_at(journal, 0) != 0 && !belongs_to(journal, table);
    close(journal);
    return foreign;
}

static void discard_rollback_journal(const char *path, int table)
{
    g_autofree char *name = g_strconcat(path, "-journal", NULL);
    const int locker = is_foreign(name, table) ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (locker < 0)
        return;
    /* SQLite's exclusive lock: holding it proves that the journal's writer is dead. */
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = FILE_LOCK_BYTES, .l_len = 512};
    if (fcntl(locker, F_SETLK, &lock) == 0 && is_foreign(name, table))
        unlink(name);
    close(locker);
}

void journal_discard_if_foreign(const char *path, int table)
{
    if (word_at(table, FILE_APPLICATION_ID) != APPLICATION_ID)
        return;
    discard_rollback_journal(path, table);
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autofree char *index = g_strconcat(path, "-shm", NULL);
    if (!journal_is_write_ahead(table) && unlink(log) == 0)
        unlink(index);
}
