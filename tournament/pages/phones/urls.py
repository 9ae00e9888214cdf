from django.urls import path

from tournament.pages.phones import director_views, views

urlpatterns = [
    path("t/", views.enter_code, name="team_code"),
    path("t/<str:code>/", views.team_page, name="team_page"),
    path("t/<str:code>/screen", views.screen, name="team_screen"),
    # Where a phone left open since release 1.0.0 still asks. It would take a 404 to mean that its code was revoked.
    path("t/<str:code>/news", views.screen, name="team_screen_1_0"),
    path("t/<str:code>/tap", views.tap, name="team_tap"),
    path("t/<str:code>/sign", views.sign, name="team_sign"),
    path("t/<str:code>/refuse", views.refuse, name="team_refuse"),
    path("t/<str:code>/call", views.call, name="team_call"),
    path("run/<slug:slug>/phones/", director_views.phones, name="phones"),
    path("run/<slug:slug>/phones/<int:number>/", director_views.team_code, name="phone_code"),
]
