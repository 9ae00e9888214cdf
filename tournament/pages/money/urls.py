from django.urls import path

from tournament.pages.money import door_views, ledger_views, views

urlpatterns = [
    path("run/<slug:slug>/money/", views.money, name="money"),
    path("run/<slug:slug>/money/door/", door_views.door, name="money_door"),
    path("run/<slug:slug>/money/fees/", views.fees, name="money_fees"),
    path("run/<slug:slug>/money/prizes/", views.prizes, name="money_prizes"),
    path("run/<slug:slug>/money/payouts/", views.payouts, name="money_payouts"),
    path("run/<slug:slug>/money/ledger/", ledger_views.ledger, name="money_ledger"),
    path(
        "run/<slug:slug>/money/reverse/<int:serial>/", ledger_views.reverse_mistake, name="money_reverse_own"
    ),
    path("run/<slug:slug>/money/team/<int:number>/", ledger_views.account, name="money_account"),
    path(
        "run/<slug:slug>/money/team/<int:number>/reverse/<int:serial>/",
        ledger_views.reverse_mistake,
        name="money_reverse",
    ),
]
