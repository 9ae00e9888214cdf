from django.urls import path

from tournament.pages.public import rules, views

urlpatterns = [
    path("e/<slug:slug>/", views.event_page, name="public_event"),
    path("e/<slug:slug>/standings.json", views.standings_json, name="public_standings"),
    path("e/<slug:slug>/team/<int:number>/", views.team_page, name="public_team"),
    path("e/<slug:slug>/rules/", rules.rules_page, name="public_rules"),
    path("e/<slug:slug>/pulse", views.pulse, name="pulse"),
]
