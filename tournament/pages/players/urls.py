from django.urls import path

from tournament.pages.players import views

urlpatterns = [
    path("players/", views.players, name="players"),
    path("players/<int:player>/", views.player, name="player"),
]
