/* flagcap-server and flagcap play whole short matches over each kind of network. */
#include "wire/proxy.h"
#include "wire/relay.h"
#include "wire/spaces.h"

enum { MATCH_TICKS = 2 * 60 }; /* at least */

typedef struct {
    Process process;
    Invitation invitation;
} Served;

static bool has_invited(Served *server) {
    Error error;
    const char *out = file_read_text(test_arena(), server->process.out_path, &error);
    CHECK(process_running(&server->process), "%s", process_errors(&server->process));
    return out && strchr(out, '\n') && invitation_parse(out, &server->invitation, &error);
}

static Served start_server(const char *listen) {
    scratch_text("short/rules.dat", "[match]\ntime_limit_seconds = 2\nsudden_death_seconds = 1\n");
    Served server = {
        program_start("flagcap-server", LIST("--listen", listen, "--data=short", "--seed=1"), NULL)};
    WAIT_UNTIL(has_invited(&server));
    return server;
}

static Process start_guest(Invitation invitation) {
    char text[INVITATION_SIZE];
    return program_start("flagcap",
                         LIST("--join", invitation_write(&invitation, text), "--no-render", "--autopilot",
                              "--play", "--report", "-"),
                         NULL);
}

/* It plays to the result on one connection, and ends with its packets going this way. */
static void expect_match(const Process *guest, const char *carrier) {
    WAIT_UNTIL(!process_running(guest));
    const char *report = assert_status(process_finish(guest), 0).out;
    CHECK(json_number(report, "ticks") >= MATCH_TICKS && strcmp(json_text(report, "result"), "running") != 0,
          "%s", report);
    assert_string_equal(json_text(report, "net.carrier"), carrier);
    assert_int_equal(json_number(report, "net.reconnects"), 0);
}

TEST(a_match_goes_on_whatever_becomes_of_udp) {
    const Served server = start_server("127.0.0.1:0");
    Relay *blocked = relay_start(server.invitation), *failing = relay_start(server.invitation),
          *mending = relay_start(server.invitation);
    blocked->blocks_udp[UP] = blocked->blocks_udp[DOWN] = mending->blocks_udp[DOWN] = true;
    const Process first = start_guest(failing->invitation);
    /* So that it is there for the whole match. */
    WAIT_UNTIL(failing->stream_bytes[DOWN] > 0 || !process_running(&first));
    CHECK(process_running(&first), "%s", process_errors(&first));
    const Process second = start_guest(blocked->invitation), third = start_guest(mending->invitation);

    /* The snapshots of the countdown, and the first of play. */
    WAIT_UNTIL(failing->datagrams[DOWN] > 100);
    failing->blocks_udp[UP] = true;
    mending->blocks_udp[DOWN] = false;
    expect_match(&first, "websocket");
    expect_match(&second, "websocket");
    expect_match(&third, "udp");
    assert_in_range(failing->largest_datagram[DOWN], SEAL_OVERHEAD + 1, LARGEST_DATAGRAM);
    relay_stop(blocked), relay_stop(failing), relay_stop(mending);
    assert_status(process_stop(&server.process), 0);
}

TEST(a_match_goes_through_nginx_and_a_wrong_certificate_stops_a_guest) {
    tool_path("nginx"), tool_path("openssl");
    const Served server = start_server("127.0.0.1:0");
    const Proxy proxy = proxy_start(server.invitation, "localhost");
    Invitation by_number = proxy.invitation;
    strcpy(by_number.host, "127.0.0.1");
    const Process guest = start_guest(proxy.invitation), refused = start_guest(by_number);
    assert_contains(assert_status(process_finish(&refused), 1).err, CLOSED_BAD_CERTIFICATE);
    expect_match(&guest, "websocket");
    process_stop(&proxy.process);
    assert_status(process_stop(&server.process), 0);
}

TEST(a_match_goes_between_machines_over_ipv4_and_ipv6_with_real_loss) {
    tool_path("nft");
    const int there = space_create(), here = space_create();
    space_link("four", there, "10.1.0.1/24", here, "10.1.0.2/24");
    space_link("six", there, "fd01::1/64 nodad", here, "fd01::2/64 nodad");
    for (int i = 0; i < 2; i++)
        space_run(i ? here : there,
                  "nft 'add table inet link; add chain inet link in { type filter hook input priority 0; };"
                  "add rule inet link in meta l4proto { tcp, udp } numgen random mod 100 < 5 counter drop'");
    space_enter(there);
    const Served server = start_server("0.0.0.0:0");
    assert_string_equal(server.invitation.host, "10.1.0.1");

    space_enter(here);
    Invitation by_ipv6 = server.invitation;
    strcpy(by_ipv6.host, "fd01::1");
    const Process guests[] = {start_guest(server.invitation), start_guest(by_ipv6)};
    for (int i = 0; i < COUNT_OF(guests); i++) expect_match(&guests[i], "udp");
    for (int i = 0; i < 2; i++)
        space_run(i ? here : there, "nft list ruleset | grep -q 'counter packets [1-9]'");
    assert_status(process_stop(&server.process), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WIRE_TEST(a_match_goes_on_whatever_becomes_of_udp),
        WIRE_TEST(a_match_goes_through_nginx_and_a_wrong_certificate_stops_a_guest),
        WIRE_TEST(a_match_goes_between_machines_over_ipv4_and_ipv6_with_real_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
