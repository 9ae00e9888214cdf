from django.urls import path

from tournament.pages.standings import views

urlpatterns = [
    path("run/<slug:slug>/standings/", views.standings_now, name="standings_now"),
    path("run/<slug:slug>/standings/<int:level>/", views.level_standings, name="standings"),
    path("run/<slug:slug>/standings/<int:level>/provisional/", views.provisional, name="provisional"),
    path("run/<slug:slug>/standings/<int:level>/side-event/", views.side_event, name="side_event"),
    path("run/<slug:slug>/standings/<int:level>/reopen/", views.reopen, name="reopen_cut"),
]
