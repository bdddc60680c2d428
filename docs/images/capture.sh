#!/usr/bin/env bash
# Retakes the screenshots in this folder from the real window, on the sample with its clock stopped.
# Needs xvfb, xdotool, imagemagick and optipng.
# usage: docs/images/capture.sh [PROGRAM]    build/freshet by default
set -euo pipefail

images=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
program=${1:-$images/../../build/freshet}
if [[ ${2:-} != --on-xvfb ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' \
        "$images/capture.sh" "$program" --on-xvfb
fi

scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch
export QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 TZ=UTC
export DBUS_SESSION_BUS_ADDRESS=disabled: # The sample's failure is no news for the real desktop.
mkdir "$scratch/freshet"
printf '[General]\nlanguage=en\n' >"$scratch/freshet/freshet.conf"
"$program" sample --simulate-clock 2026-03-02T14:00:30Z "$scratch/shop" &
freshet=$!
trap 'kill "$freshet"; wait; rm -rf "$scratch"' EXIT

# With no window manager, a window takes the keyboard only when it is told to.
focus() {
    window=$(xdotool search --sync --onlyvisible --name "$1")
    xdotool windowfocus "$window"
    sleep 1
}

press() {
    for key in "$@"; do
        xdotool key "$key"
        sleep 1
    done
}

# Each argument is a line.
write() {
    xdotool type --delay 40 -- "$1"
    for line in "${@:2}"; do
        xdotool key Return type --delay 40 -- "$line"
    done
}

go_to() {
    press ctrl+k
    write "$1"
    press Return
}

capture() {
    sleep 2
    import -window "$window" -strip "$images/$1.png"
    optipng -quiet -o2 "$images/$1.png"
}

focus 'Sample shop'
xdotool mousemove 1399 899 windowmove "$window" 0 0
until [[ -e $scratch/shop/sample ]]; do
    kill -0 "$freshet"
    sleep 1
done
sleep 4

go_to stock_received
capture refresh-history
go_to region_revenue
press alt+1
capture overview
press ctrl+4
capture costs
press alt+3
xdotool mousemove --window "$window" 445 145 click 1 mousemove --window "$window" 900 145 click 1
xdotool mousemove 1399 899
capture time-travel
go_to file_bulk_orders
press alt+5
capture task-runs
press alt+f Up Up Up Up Return
focus 'Tell Slack or Teams'
write https://hooks.slack.com/services/EXAMPLE
capture notify
press Escape
focus 'Sample shop'

go_to order_lines
press ctrl+5 ctrl+Return ctrl+t
write '-- What sold, and where' 'SELECT town, product, quantity, amount, ordered_at ' 'FROM order_lines o'
press ctrl+Return
write '' 'WHERE o.'
capture worksheet
press Escape ctrl+n
focus 'New dynamic table'
write town_revenue
press Tab Tab Tab Tab Tab Tab ctrl+a
write 'SELECT town, SUM(amount) AS revenue' 'FROM order_lines' 'GROUP BY town'
capture create
press Escape
focus 'Sample shop'

press ctrl+shift+b
go_to stock_levels
sleep 6 # Until the status bar has dropped the statement.
press ctrl+2
capture monitoring
press ctrl+shift+d ctrl+3
capture graph
press ctrl+shift+l ctrl+shift+w
xdotool windowsize "$window" 1024 640
capture welcome
