from django.urls import path

from chat import views

app_name = "chat"
urlpatterns = [path("chat/report", views.report_line, name="report")]
