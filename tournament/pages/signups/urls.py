from django.urls import path

from tournament.pages.signups import phone_views, staff_views

urlpatterns = [
    path("e/<slug:slug>/signup/", phone_views.signup, name="signup"),
    path("e/<slug:slug>/signup/<slug:token>/", phone_views.own, name="signup_own"),
    path("e/<slug:slug>/signup/<slug:token>/cancel/", phone_views.cancel, name="signup_cancel"),
    path("run/<slug:slug>/teams/signups/", staff_views.signups, name="signups"),
    path("run/<slug:slug>/teams/signups/opening/", staff_views.opening, name="signups_opening"),
    path("run/<slug:slug>/teams/signups/answer/", staff_views.answer, name="signups_answer"),
    path("run/<slug:slug>/teams/signups/pairs/", staff_views.pairs, name="signups_pairs"),
    path("run/<slug:slug>/teams/signups/answered/", staff_views.answered, name="signups_answered"),
    path("run/<slug:slug>/teams/signups/<int:signup>/", staff_views.link, name="signups_link"),
]
