import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "codexarena.settings")
pages = get_asgi_application()

# These need the models, which the line above has loaded.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import re_path  # noqa: E402

from arena.relay.routing import sockets as room_sockets  # noqa: E402
from codexarena.request_checks import RequestChecks  # noqa: E402
from solo.consumer import routes as solo_routes  # noqa: E402
from tournaments.live.routing import routes as tournament_routes  # noqa: E402

sockets = URLRouter([*solo_routes, *tournament_routes, re_path("", room_sockets)])  # type: ignore[arg-type, list-item]
routes = ProtocolTypeRouter({"http": pages, "websocket": sockets})
application = RequestChecks(routes)
