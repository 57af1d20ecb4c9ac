"""deploy/nginx.conf in a real nginx, with a loopback name server in the place of Docker's."""

import subprocess
from contextlib import ExitStack, contextmanager

from dnslib import RR, A
from dnslib.server import BaseResolver, DNSLogger, DNSServer

from harness.site import ROOT
from harness.waiting import free_port, is_listening, wait_for
from tests.support.programs import make_certificate, program

# nginx closes a socket that has been silent for this many seconds. Its own default is 60.
READ_TIMEOUT = 15
TEMPORARY = " ".join(
    f"{kind}_temp_path {kind};" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
)
# Compose's main file, in the foreground and within whatever limits this machine has.
AROUND = (
    (ROOT / "deploy" / "nginx-main.conf")
    .read_text()
    .replace("worker_processes auto;", "daemon off; master_process off; user root; pid pid;")
    .replace(
        "include /etc/nginx/conf.d/default.conf;",
        f"access_log off; proxy_read_timeout {READ_TIMEOUT}s; {TEMPORARY} include site.conf;",
    )
)


class Names(BaseResolver):
    """Gives every name one address, for ten minutes, as Docker does."""

    address = "127.0.0.1"

    def resolve(self, request, handler):
        reply = request.reply()
        reply.add_answer(RR(request.q.qname, rdata=A(self.address), ttl=600))
        return reply


def write_config(folder, web_ports, https_port, dns_port):
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    for theirs, ours in {
        **{f"{name}:8000": f"{name}:{port}" for name, port in web_ports.items()},
        "resolver 127.0.0.11": f"resolver 127.0.0.1:{dns_port}",
        "    listen [::]:80;\n": "",
        "    listen [::]:443 ssl;\n": "",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "/etc/nginx/certificates": str(folder),
    }.items():
        assert theirs in config
        config = config.replace(theirs, ours)
    (folder / "site.conf").write_text(config)
    (folder / "nginx.conf").write_text(AROUND)
    make_certificate(folder)


@contextmanager
def nginx(folder, web_ports, https_port):
    """Gives the `Names` through which it finds the web processes."""
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    names = Names()
    with ExitStack() as stack:
        dns = DNSServer(names, "127.0.0.1", 0, logger=DNSLogger(logf=lambda line: None))
        dns.start_thread()
        stack.callback(dns.server.server_close)
        stack.callback(dns.stop)
        write_config(folder, web_ports, https_port, dns.server.server_address[1])
        process = stack.enter_context(subprocess.Popen(command))
        stack.callback(process.terminate)
        wait_for(lambda: is_listening(https_port) or process.poll() is not None, "nginx")
        assert process.poll() is None, (folder / "error.log").read_text()
        yield names
