/* The host key, which lets players' clients know this host again. */
#include "host/ssh/ssh.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool key_create(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    ssh_key key = NULL;
    char *text = NULL;
    const bool made =
        g_mkdir_with_parents(folder, 0700) == 0 &&
        ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK &&
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    ssh_string_free_char(text);
    ssh_key_free(key);
    return made;
}

ssh_key host_key(GError **error)
{
    g_autofree char *path = g_build_filename(g_get_user_state_dir(), "tabletick", "host_key", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !key_create(path))
        return fail_null(error, "The host key can't be saved as %s: %s", path, g_strerror(errno));
    ssh_key key = NULL;
    if (ssh_pki_import_privkey_file(path, NULL, NULL, NULL, &key) != SSH_OK)
        return fail_null(error, "The host key %s can't be read; delete it to make a new one", path);
    return key;
}

char *host_key_fingerprint(ssh_key key)
{
    unsigned char *hash = NULL;
    size_t size = 0;
    ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size);
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size);
    char *copy = g_strdup(text);
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return copy;
}
