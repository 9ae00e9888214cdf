"""PDFium may be used by one thread at a time, whichever documents they have."""

import threading

pdfium_lock = threading.RLock()
