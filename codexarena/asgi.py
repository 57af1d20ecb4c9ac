import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "codexarena.settings")
pages = get_asgi_application()

# These need the models, which the line above has loaded.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from codexarena.request_checks import RequestChecks  # noqa: E402
from codexarena.routing import sockets  # noqa: E402
from codexarena.send_once import finishing_posts  # noqa: E402

routes = ProtocolTypeRouter({"http": finishing_posts(pages), "websocket": sockets})
application = RequestChecks(routes)
