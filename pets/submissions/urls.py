from django.urls import path

from pets.submissions import api  # noqa: F401 (its operations join the catalogue's router)
from pets.submissions.views import mine, pictures, submit

app_name = "submissions"
urlpatterns = [
    path("submit", submit.submit, name="submit"),
    path("submit/<slug:key>/animated.webp", pictures.animated, name="animated"),
    path("submit/<slug:key>/marked.webp", pictures.marked, name="marked"),
    path("submissions", mine.submissions, name="mine"),
    path("submissions/tokens", mine.api_tokens, name="tokens"),
    path("submissions/tokens/<int:token_id>/revoke", mine.revoke_token, name="revoke_token"),
    path("submissions/<slug:slug>/replace", submit.submit, name="replace"),
    path("submissions/<slug:slug>/withdraw", mine.withdraw, name="withdraw"),
]
