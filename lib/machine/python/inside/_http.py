"""http.client, and so urllib, talk to the scripted replies. Nothing is sent."""

import io
import time

from _host import after_import, call, place


class ScriptedSocket:
    """Collects a request, and asks for its reply when that is first read."""

    def __init__(self, origin, timeout):
        self.origin, self.timeout, self.sent = origin, timeout, b""

    def sendall(self, data):
        self.sent += bytes(data)

    def settimeout(self, timeout):
        self.timeout = timeout

    def close(self):
        pass

    def makefile(self, _mode):
        import socket

        head, _, body = self.sent.partition(b"\r\n\r\n")
        first, *lines = head.decode("latin-1").split("\r\n")
        method, target, _ = first.split(" ")
        url = self.origin + target if target.startswith("/") else target
        self.sent = b""
        reply = call("request", body, method=method, url=url, headers=dict(line.split(": ", 1) for line in lines), **place())
        limit = self.timeout if isinstance(self.timeout, (int, float)) else socket.getdefaulttimeout()
        if limit is not None and reply["seconds"] > limit:
            time.sleep(limit)
            raise TimeoutError("timed out")
        time.sleep(reply["seconds"])
        if reply.get("failure") == "refused":
            raise ConnectionRefusedError(111, "Connection refused")
        if reply.get("failure"):
            raise socket.gaierror(-2, "Name or service not known")
        return io.BytesIO(reply["text"].encode())


@after_import("http.client")
def script_connections(client):
    def connect(connection):
        scheme = "https" if connection.default_port == client.HTTPS_PORT else "http"
        host = f"[{connection.host}]" if ":" in connection.host else connection.host
        connection.sock = ScriptedSocket(f"{scheme}://{host}:{connection.port}", connection.timeout)

    class HTTPSConnection(client.HTTPConnection):
        """This build has no TLS, and a scripted reply needs none."""

        default_port = client.HTTPS_PORT

        def __init__(self, *parameters, context=None, **options):
            super().__init__(*parameters, **options)

    client.HTTPConnection.connect = connect
    client.HTTPSConnection = HTTPSConnection
    client._create_https_context = lambda _version: None


@after_import("urllib.request")
def wrap_failures(request):
    """A real connection fails before the request is sent, where urllib turns the error into its own."""
    do_open = request.AbstractHTTPHandler.do_open

    def open_or_fail(*parameters, **options):
        try:
            return do_open(*parameters, **options)
        except (ConnectionRefusedError, request.socket.gaierror) as error:
            raise request.URLError(error) from None

    request.AbstractHTTPHandler.do_open = open_or_fail
