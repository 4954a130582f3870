#include "support/pty/sshd.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/test.h"

enum { PORT_TRIES = 5 };

static int free_port(void)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t length = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);

    assert_int_equal(bind(probe, (struct sockaddr *)&address, length), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &length), 0);
    close(probe);
    return ntohs(address.sin_port);
}

/* HOME is set before the account's shell starts, so that it reads none of the account's files. */
static void configure(int port)
{
    struct buffer text = { 0 };

    buffer_printf(&text,
                  "ListenAddress 127.0.0.1:%d\nHostKey \"%s\"\nAuthorizedKeysFile \"%s\"\n"
                  "AuthenticationMethods publickey\nStrictModes no\nUsePAM no\nPidFile none\n"
                  "PermitUserRC no\nDisableForwarding yes\n"
                  "SetEnv \"HOME=%s\" \"SWEEPSTONE_TABLES=%s\"\n",
                  port, home_path("host"), home_path("player.pub"), home_path(""),
                  home_path("tables"));
    home_write("sshd_config", text.data);

    buffer_clear(&text);
    buffer_printf(&text,
                  "Port %d\nIdentityFile \"%s\"\nIdentitiesOnly yes\nIdentityAgent none\n"
                  "UserKnownHostsFile \"%s\"\nGlobalKnownHostsFile /dev/null\nHostKeyAlias game\n"
                  "StrictHostKeyChecking yes\nBatchMode yes\n",
                  port, home_path("player"), home_path("known_hosts"));
    home_write("ssh_config", text.data);

    buffer_clear(&text);
    buffer_printf(&text, "game %s", home_read("host.pub"));
    home_write("known_hosts", text.data);
    buffer_free(&text);
}

/* Says why not, which the client is never told. */
static void check_login(void)
{
    if (program_try(LIST("ssh", "-F", home_path("ssh_config"), "-tt", "127.0.0.1", "true")) == 0)
        return;

    const char *log = program_server_output();
    fail_msg("sshd gives no terminal:\n%s%s%s", program_output(), log,
             strstr(log, "chown(") ? "Mount /dev/pts with gid=5, or join the group tty." : "");
}

void sshd_start(void)
{
    for (const char *const *key = LIST("host", "player"); *key; key++)
        program_run(LIST("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home_path(*key)));

    /* Root's sshd insists on this empty folder, which Debian makes only when the service starts. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);

    /* Another program may take the port before sshd does. */
    for (int i = 0; i < PORT_TRIES; i++) {
        configure(free_port());
        if (program_serve(LIST("sshd", "-D", "-e", "-f", home_path("sshd_config")), "listening")) {
            check_login();
            return;
        }
    }
    fail_msg("sshd would not start");
}
