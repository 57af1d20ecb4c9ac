from django.contrib.admin.apps import AdminConfig


class CheckedAdminConfig(AdminConfig):
    default_site = "foundation.admin_site.CheckedAdminSite"
