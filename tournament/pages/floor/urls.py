from django.urls import path

from tournament.pages.floor import call_views, clock_views, ruling_views

urlpatterns = [
    path("time", clock_views.server_time, name="server_time"),
    path("run/<slug:slug>/clock/", clock_views.clock_page, name="clock"),
    path("run/<slug:slug>/clock/press", clock_views.press, name="clock_press"),
    path("run/<slug:slug>/calls/", call_views.calls_page, name="calls"),
    path("run/<slug:slug>/calls/answer", call_views.answer, name="call_answer"),
    path("run/<slug:slug>/calls/rule/", ruling_views.ruling_new, name="ruling_new"),
    path("run/<slug:slug>/calls/rule/preview", ruling_views.ruling_preview, name="ruling_preview"),
    path("run/<slug:slug>/calls/rulings/", ruling_views.rulings_page, name="rulings"),
    path("run/<slug:slug>/calls/rulings/<int:number>/", ruling_views.ruling_page, name="ruling"),
    path("run/<slug:slug>/calls/rulings/<int:number>/time", ruling_views.time_back, name="ruling_time_back"),
    path("run/<slug:slug>/calls/rulings/<int:number>/slip.pdf", ruling_views.slip, name="ruling_slip"),
]
