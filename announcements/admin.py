import secrets
from base64 import b64encode
from typing import Any

import httpx
from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters

from announcements import news
from announcements.models import Event, Webhook, seal, unseal
from announcements.services import SECRET_PREFIX, service_at
from pets.links import site_url


class WebhookForm(forms.ModelForm[Webhook]):
    address = forms.CharField(
        max_length=1000,
        widget=forms.PasswordInput({"autocomplete": "off", "class": "vLargeTextField"}),
        help_text="Paste it from the chat’s settings. It is never shown again. Leave it empty to keep the present one.",
    )
    service = forms.ChoiceField(
        choices=[("", "Tell from the address"), *Webhook.Service.choices], required=False
    )
    secret = forms.CharField(
        label="Feishu’s signing secret",
        required=False,
        widget=forms.PasswordInput({"autocomplete": "off"}),
        help_text="Only if the bot checks signatures. Paste it together with the address.",
    )
    events = forms.MultipleChoiceField(
        choices=Event, initial=Event.values, widget=forms.CheckboxSelectMultiple
    )

    class Meta:
        model = Webhook
        fields = ["name", "address", "service", "secret", "events", "is_on"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["address"].required = self.instance.pk is None
        if self.instance.pk is None:
            self.initial["events"] = Event.values

    def clean_address(self) -> str:
        typed: str = self.cleaned_data["address"]
        try:
            is_web = not typed or (httpx.URL(typed).scheme in ("http", "https") and httpx.URL(typed).host)
        except (httpx.InvalidURL, UnicodeError):
            is_web = False
        if not is_web:
            raise forms.ValidationError("A webhook’s address starts with https://. Copy the whole of it.")
        return typed

    def clean(self) -> None:
        said, webhook = self.cleaned_data, self.instance
        if not said.get("address"):
            if "address" not in self.errors and (
                said.get("secret") or said.get("service") not in ("", webhook.service)
            ):
                self.add_error("address", "To change the service or the secret, paste the address again.")
            said["service"] = webhook.service or Webhook.Service.PLAIN
            return
        found = service_at(said["address"])
        said["service"] = (found == Webhook.Service.PLAIN and said.get("service")) or found
        is_plain = said["service"] == Webhook.Service.PLAIN
        secret = (
            SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
            if is_plain
            else said.get("secret", "")
        )
        webhook.sealed_address, webhook.sealed_secret = seal(said["address"]), seal(secret)


@admin.register(Webhook)
class WebhookAdmin(admin.ModelAdmin[Webhook]):
    """Only for superusers, because the site posts to whatever address it is given."""

    form = WebhookForm
    list_display = ["name", "service", "is_on", "last_message"]
    actions = ["send_a_test"]

    def has_module_permission(self, request: HttpRequest, obj: Webhook | None = None) -> bool:
        return bool(getattr(request.user, "is_superuser", False))

    has_view_permission = has_add_permission = has_module_permission
    has_change_permission = has_delete_permission = has_module_permission

    @method_decorator(sensitive_post_parameters("address", "secret"))
    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().changeform_view(request, *args, **kwargs)
        if secret := getattr(request, "new_secret", ""):  # A message would leave it in a cookie.
            context = self.admin_site.each_context(request) | {
                "title": "Its signing secret",
                "secret": secret,
            }
            return TemplateResponse(request, "admin/announcements/secret.html", context)
        return response

    def save_model(self, request: HttpRequest, obj: Webhook, form: WebhookForm, change: bool) -> None:
        leader = news.ladder_leader()
        obj.site_url, obj.ladder_leader = site_url(request), leader.pk if leader else ""
        obj.save()
        if form.cleaned_data["address"]:
            self.send_a_test(request, Webhook.objects.filter(pk=obj.pk))
            if obj.service == Webhook.Service.PLAIN:
                request.new_secret = unseal(obj.sealed_secret)  # type: ignore[attr-defined]

    def last_message(self, webhook: Webhook) -> str:
        last = webhook.deliveries.order_by("-pk").first()
        return f"{last.created_at:%d %b %H:%M} UTC · {last.outcome}" if last else "None lately"

    @admin.action(description="Send a test message")
    def send_a_test(self, request: HttpRequest, webhooks: QuerySet[Webhook]) -> None:
        for webhook in webhooks:
            news.queue_a_test(webhook)
        messages.info(
            request, "A test message goes out within ten seconds. Reload the list to see how it went."
        )
