from django.urls import path

from tournament.pages.players import change_views, stranger_views, views

urlpatterns = [
    path("players/", views.players, name="players"),
    path("players/<int:player>/", views.player, name="player"),
    path("players/doubles/", change_views.likely_doubles, name="player_doubles"),
    path("players/erase/", stranger_views.erase, name="stranger_erase"),
    path("players/<int:player>/edit/", change_views.edit, name="player_edit"),
    path("players/<int:player>/merge/", change_views.merge, name="player_merge"),
    path("players/<int:player>/split/", change_views.split, name="player_split"),
    path("players/<int:player>/undo/", change_views.undo, name="player_undo"),
    path("players/<int:player>/erase/", change_views.erase, name="player_erase"),
]
