#!/usr/bin/env bash
# Gradescope runs this once, to build its image. The image's own python3 stays as it is.
set -euo pipefail
source="${AUTOGRADER_ROOT:-/autograder}/source"

python3 -m pip --version >/dev/null 2>&1 || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --quiet --upgrade --target "$source/site-packages" -r "$source/requirements.txt"
python3 -m compileall -q "$source/judge"
