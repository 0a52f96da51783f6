#include "base/job.h"

#include "base/platform/platform.h"
#include "base/signals.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

bool job_fork(Job *job)
{
    sigset_t all;
    sigset_t before;
    job_stop(job);
    job->output = platform_scratch_file();
    /* Until the child has its own handlers, a signal to it would be taken for one to its parent. */
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const pid_t process = job->output < 0 ? -1 : fork();
    if (process == 0) {
        signals_release();
        platform_end_with_parent();
        setpgid(0, 0);
        dup2(job->output, STDOUT_FILENO);
        dup2(job->output, STDERR_FILENO);
        platform_close_all_but(-1, -1);
        return true;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    job->process = MAX(process, 0);
    if (process < 0)
        close(job->output);
    return false;
}

GBytes *job_collect(Job *job)
{
    if (!job->process || waitpid(job->process, NULL, WNOHANG) == 0)
        return NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(job->output, FALSE, NULL);
    close(job->output);
    job->process = 0;
    return file ? g_mapped_file_get_bytes(file) : g_bytes_new(NULL, 0);
}

void job_stop(Job *job)
{
    if (!job->process)
        return;
    kill(job->process, SIGTERM);
    waitpid(job->process, NULL, 0);
    close(job->output);
    job->process = 0;
}
