from django.urls import path

from tournament.pages.referee import views

urlpatterns = [
    path("run/<slug:slug>/referee/", views.book, name="referee"),
    path("run/<slug:slug>/referee/renege/", views.renege, name="referee_renege"),
    path("run/<slug:slug>/referee/bids/", views.bids, name="referee_bids"),
    path("run/<slug:slug>/referee/deal/", views.deal, name="referee_deal"),
    path("run/<slug:slug>/referee/rules/", views.look_up, name="look_up"),
]
