from django import template

from codexarena.joining.serving import joined_url

register = template.Library()
register.simple_tag(joined_url, name="joined")
