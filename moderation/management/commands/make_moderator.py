from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db.models import Q

from accounts.models import User
from moderation import moderators
from pets.format import clean_text
from pets.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Let an existing account moderate the site at /admin/, or take that right away."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("account", metavar="EMAIL_OR_HANDLE")
        parser.add_argument("--revoke", action="store_true", help="take the right away")

    def handle(self, account: str, revoke: bool, **options: Any) -> None:
        name = clean_text(account).removeprefix("@")
        user = User.objects.filter(Q(email__iexact=name) | Q(handle__iexact=name)).first()
        if user is None:
            raise CommandError(f"No account has the email or handle {name!r}. Sign up at /auth first.")
        if revoke:
            outcome = "is no longer a moderator" if moderators.revoke(user) else "is not a moderator"
        elif not user.is_active:
            raise CommandError(f"{user.handle} is suspended. Reinstate the account first.")
        elif moderators.appoint(user):
            outcome = "is now a moderator, and can open /admin/"
        else:
            outcome = "is already a moderator"
        self.say(f"{user.handle} ({user.email}) {outcome}.")
