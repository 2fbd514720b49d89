from django.urls import URLPattern, URLResolver, path

from tournaments.reports import api, views

urlpatterns: list[URLPattern | URLResolver] = [
    path("t/<slug:slug>/desk/reports/", views.reports, name="reports"),
    path("t/<slug:slug>/desk/reports/make/", views.make, name="report-make"),
    path("reports/<int:report>/", views.file, name="report-file"),
    path("reports/<int:report>/again/", views.run_again, name="report-again"),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("tournaments/<slug:slug>/reports/", api.ReportsRoute.as_view(), name="reports"),
    path("reports/<int:report>/", api.ReportRoute.as_view(), name="report"),
    path("reports/<int:report>/again/", api.ReportAgainRoute.as_view(), name="report-again"),
    path("reports/<int:report>/file/", api.ReportFileRoute.as_view(), name="report-file"),
]
