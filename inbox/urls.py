from django.urls import path

from inbox import views

app_name = "inbox"
urlpatterns = [path("inbox", views.inbox, name="inbox"), path("inbox/unread", views.unread, name="unread")]
