from moderation.models.audit import AuditEntry
from moderation.models.report import Report, ReportedSheet

__all__ = ["AuditEntry", "Report", "ReportedSheet"]
