Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
Name "${NAME}"
OutFile "${OUTPUT}"

VIProductVersion "${RELEASE}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME}"
VIAddVersionKey FileVersion "${RELEASE}"
VIAddVersionKey LegalCopyright "Free under the MIT license"

!include LogicLib.nsh
