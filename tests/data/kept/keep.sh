#!/bin/sh
# keep.sh PROGRAM N: runs format_N.sql, and packs the workspace that it makes as format_N.tar.xz.
# It is for a new format only. See "Kept workspaces" in docs/development.md.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
archive=$here/format_$2.tar.xz
if [ -e "$archive" ]; then
    echo "$archive is never built again" >&2
    exit 1
fi

# Iceberg's files hold their own paths, so they are made in a folder whose name tells nothing.
mkdir /tmp/kept
trap 'rm -r /tmp/kept' EXIT
mkdir /tmp/kept/lake
AWS_ENDPOINT_URL_S3=offline://tests "$1" sql -w /tmp/kept/workspace \
    --simulate-clock 2026-01-01T00:00:00Z -f "$here/format_$2.sql" >/dev/null
# This format keeps times to the nanosecond, by which a pipe knows its files.
tar --create --xz --file "$archive" --format=pax --sort=name --owner=0 --group=0 --numeric-owner \
    --pax-option=delete=atime,delete=ctime --exclude=logs -C /tmp/kept lake workspace
