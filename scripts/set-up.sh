# Shared by the scripts beside it, which set $root first. Each step is skipped once it is done.

bin="$root/.venv/bin"

fail() {
    echo "snowtutor: $*" >&2
    exit 2
}

make_venv() {
    if "$bin/python" -c "" 2>/dev/null; then
        { [ -e "$bin/pip" ] || "$bin/python" -m ensurepip --default-pip >/dev/null; } && return
    fi
    for python in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
            "$python" -m venv --clear "$root/.venv" >&2 && return
            fail "Could not make .venv. On Debian or Ubuntu, install python3-venv first."
        fi
    done
    fail "Python 3.11 or newer is needed. Install it, or set PYTHON to its path."
}

get_uv() {
    [ -e "$bin/uv" ] || "$bin/python" -m pip install -qq --disable-pip-version-check uv
}

# get_packages [EXTRA]: the project and its locked dependencies, in .venv.
get_packages() {
    make_venv
    stamp="$root/.venv/installed-${1:-app}"
    wanted="$root $(cat "$root/pyproject.toml" "$root/requirements.lock" | cksum)"
    [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
    echo "Installing Python packages into .venv. This happens once, and takes a minute." >&2
    extra=${1:-}
    set -- --constraint "$root/requirements.lock" --editable "$root${extra:+[$extra]}"
    # uv is much quicker with the developers' long list. Only pip reads a mirror from pip.conf.
    { [ -n "$extra" ] && get_uv &&
        "$bin/uv" pip install -q --system-certs --compile-bytecode --python "$bin/python" "$@"; } >&2 ||
        "$bin/python" -m pip install -qq --disable-pip-version-check "$@" >&2 ||
        fail "Could not install the Python packages. Check the network, and try again."
    echo "$wanted" >"$stamp"
}

get_checkers() {
    stamp="$root/node_modules/.installed"
    wanted=$(cksum <"$root/package-lock.json")
    [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
    command -v npm >/dev/null ||
        fail "The tests need Node.js 20.19 or newer, with npm. Install it, and try again."
    (cd "$root" && npm ci --loglevel=error >&2) || fail "Could not install the JavaScript checkers."
    echo "$wanted" >"$stamp"
}

# apt_install PACKAGE...: only as root, on Debian and its kin.
apt_install() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

browser_starts() {
    (cd "$root" && "$bin/python" -m tests.browser.chromium)
}

get_browser() {
    browser_starts 2>/dev/null && return
    echo "Installing Chromium for the browser tests." >&2
    apt_install chromium-headless-shell && browser_starts 2>/dev/null && return
    "$bin/playwright" install chromium && browser_starts && return
    fail "No Chromium would start. Install it (on Debian: sudo apt-get install chromium)," \
        "or set SNOWTUTOR_CHROMIUM to the path of Chromium or Chrome."
}

get_other_browsers() {
    (cd "$root" && "$bin/python" -m tests.browser.engines) && return
    echo "Installing WebKit and Firefox for the browser tests." >&2
    apt_install --no-install-recommends webkit2gtk-driver xvfb xauth firefox-esr ||
        echo "Could not install WebKit and Firefox, so their tests will not run." >&2
}
