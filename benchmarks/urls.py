"""The program's routes, and before them the floor: an empty page for someone who is signed in."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.urls import path

from tournament.config.urls import urlpatterns as the_program

urlpatterns = [path("floor/", login_required(lambda request: HttpResponse())), *the_program]
