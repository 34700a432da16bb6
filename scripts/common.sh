# What the scripts share. Everything here talks on standard error and leaves standard input alone.
# shellcheck shell=bash disable=SC2034
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Debian's names. After "=" stands a program or file that makes the package needless.
frontend_packages=('g++=c++' cmake=cmake ninja-build=ninja libboost-dev=/usr/include/boost/version.hpp
  libxsimd-dev libfmt-dev libcsv-dev nlohmann-json3-dev)
command_packages=("${frontend_packages[@]}" libcli11-dev libuv1-dev gnuplot-nox=gnuplot)
test_packages=("${command_packages[@]}" catch2 librapidcheck-dev libglm-dev libeigen3-dev
  python3-jsonschema=jsonschema)
# Bullet and FCL are the peers of the collision benchmark.
benchmark_packages=(libbenchmark-dev time pkg-config=pkg-config libbullet-dev libfcl-dev)
unchecked_packages=

say() { printf '%s\n' "$*" >&2; }

die() {
  say "${0##*/}: $*"
  exit 1
}

# lock NAME: waits until no other script uses build/NAME, and keeps it until this shell ends.
lock() {
  mkdir -p "$root/build/$1"
  exec 9>"$root/build/$1/.lock"
  ! command -v flock >/dev/null || flock 9
}

# need PACKAGE...: on Debian and Ubuntu, installs those that are missing.
need() {
  if ! command -v apt-get >/dev/null; then
    unchecked_packages=${*%%=*}
    return
  fi
  local entry installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package};' "${@%%=*}" 2>/dev/null || true)
  for entry; do
    if [[ $entry == *=* ]] && { [[ -f ${entry#*=} ]] || command -v "${entry#*=}" >/dev/null; }; then
      continue
    fi
    [[ ";$installed" == *";installed ${entry%%=*};"* ]] || missing+=("${entry%%=*}")
  done
  ((${#missing[@]})) || return 0

  say "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  (
    lock apt
    # One unreachable source fails the update, yet the others may have what is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null 9>&-
  ) </dev/null || die "could not install them. As root, run: apt-get install ${missing[*]}"
}

# need_conda NAME PACKAGE...: puts conda-forge's packages in build/tools/NAME.
need_conda() (
  local prefix=$root/build/tools/$1
  shift
  ! grep -qsxF "$*" "$prefix/packages" || return 0
  lock tools
  ! grep -qsxF "$*" "$prefix/packages" || return 0 # Another script has just made it.
  command -v micromamba >/dev/null || die "micromamba is needed, to get $* from conda-forge"
  say "Installing from conda-forge into $prefix: $*"
  rm -rf "$prefix"
  micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 </dev/null
  echo "$*" >"$prefix/packages"
)

# The Python that the presets python and ci use.
python=$root/build/tools/python/bin/python
need_python() {
  need_conda python python=3.12 'nanobind<3' scikit-build-core pip numpy pandas matplotlib-base \
    pytest mypy ruff
}

packagers=$root/build/tools/packagers
need_packagers() { need_conda packagers conan vcpkg; }

# Unlike Debian's, this clang-tidy spends no time on matches in system headers.
llvm=$root/build/tools/llvm
need_llvm() { need_conda llvm clang-tools=22.1 clang-22; }

# build PRESET [TARGET...]: silent when there is nothing to do.
build() (
  local folder=$root/build/$1
  cd "$root"
  exec </dev/null >&2
  lock "$1"

  if [[ ! -f $folder/build.ninja ]] ||
    ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    rm -f "$folder/CMakeCache.txt" "$folder/build.ninja"
    if ! cmake --preset "$1" --log-level=WARNING >/dev/null; then
      [[ -z $unchecked_packages ]] ||
        say "A C++20 compiler and these are needed (by Debian's names): $unchecked_packages"
      exit 1
    fi
  fi
  (($# > 1)) || set -- "$1" all
  cmake --build "$folder" -j "$jobs" --target "${@:2}" |
    { grep --line-buffered -v -e 'Re-checking globbed' -e 'no work to do' || true; }
)

# compile_check NAME ARGUMENT...: compiles a slow check, for this processor, as build/NAME.
compile_check() {
  need 'g++=c++' libboost-dev=/usr/include/boost/version.hpp libxsimd-dev
  mkdir -p "$root/build"
  "${CXX:-c++}" -std=c++20 -O3 -march=native -fno-math-errno -DTICKARC_HAS_XSIMD -pthread \
    -I"$root/include" -I"$root/test" "${@:2}" -o "$root/build/$1"
}

# run_steps PREFIX DEFAULTS [NAME...]: calls the function PREFIX_NAME for each name, or for each
# of the defaults. A failure does not stop the others.
run_steps() {
  local prefix=$1 defaults=$2 name failed='' started
  shift 2
  # shellcheck disable=SC2086
  (($#)) || set -- $defaults
  for name; do
    declare -F "${prefix}_$name" >/dev/null || die "'$name' is not one of: $defaults"
  done
  for name; do
    say "== $name"
    started=$SECONDS
    # Inside an `if` or before `||`, bash would ignore the step's own failing commands.
    set +e
    (set -e && "${prefix}_$name")
    # shellcheck disable=SC2181
    (($? == 0)) || failed+=" $name"
    set -e
    say "== $name took $((SECONDS - started)) s"
  done
  [[ -z $failed ]] || die "failed:$failed"
}
