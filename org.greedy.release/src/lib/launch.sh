# shellcheck shell=sh
# Finds and starts Java. Both bin/greedy of a release and the launcher of a clone read this file.

fail() {
  echo "greedy: error: $1" >&2
  exit 2
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null 2>&1 ||
  fail "Greedy needs JDK 17 or later, and found no $java. Install one, or point JAVA_HOME at it."

# Java 17 decodes arguments and file names by the locale, and in the plain one would lose every letter but ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

cannot_start() {
  fail "Java could not start. It must be JDK 17 or later, and accept the options in GREEDY_OPTS and JAVA_TOOL_OPTIONS."
}

require_java_17() {
  banner=$("$java" -version 2>&1) || { printf '%s\n' "$banner" >&2 && cannot_start; }
  version=$(printf '%s\n' "$banner" | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "Greedy needs JDK 17 or later, but $java is older. Install one, or point JAVA_HOME at it."
}

# With a third of Java's usual eagerness to compile, a short run leaves the other core to the work itself.
# -XX:TieredStopAtLevel=1 would start faster still, but the band kernel needs the optimising compiler.
tuning='-XX:MaxRAMPercentage=70 -XX:CompileThresholdScaling=3 -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr'
# The pages of a large table start in the old generation, so that the collector does not copy them there.
tuning="$tuning -XX:PretenureSizeThreshold=16m"
# Some inner loops keep their variables in registers only if each is compiled by itself.
apart=-XX:CompileCommand=dontinline,org.greedy.runtime.internal
tuning="$tuning -XX:CompileCommand=quiet $apart.mex.bands.Stretch::choose $apart.mex.bands.Stretch::take"
tuning="$tuning $apart.games.sequences.SplittingSequence::markBlock $apart.games.sequences.SplittingSequence::markRare"

# collector_beside OPTIONS
# Java refuses two collectors, so ours gives way to one in these options or in the variables that Java itself reads.
collector_beside() {
  case "$1 ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *+UseG1GC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) collector= ;;
    *) collector=-XX:+UseSerialGC ;;
  esac
}

# archive_classes JAR ARCHIVE EXAMPLES
# The classes that a typical run loads go into an archive, which shortens the start-up. Greedy runs without one too.
# It is dumped from a list, since one made at exit would leave out the old class files of EMF and picocli.
# The jar is unsigned, since signed classes are not archived. An archive fits only the Java that made it, so a release
# makes its own on the first run.
# shellcheck disable=SC2086
archive_classes() {
  collector_beside ''
  "$java" $collector $tuning "-XX:DumpLoadedClassList=$2.$$.list" -jar "$1" \
    check "$3/first.greedy" "$3/latin-squares.greedy" </dev/null >/dev/null 2>&1 || true
  if "$java" $collector $tuning -Xshare:dump "-XX:SharedClassListFile=$2.$$.list" "-XX:SharedArchiveFile=$2.$$" -cp "$1" \
    </dev/null >/dev/null 2>&1; then
    mv -f "$2.$$" "$2" 2>/dev/null || true
  fi
  rm -f "$2.$$" "$2.$$.list"
}

# supervise COMMAND...
# Runs a command with this shell's input and signals, and leaves its status in $status. A shell hears signals only while
# its child is in the background, where the child would lose its input and is deaf to INT.
supervise() {
  { true 9<&0; } 2>/dev/null || exec </dev/null
  child='' stopped=''
  trap 'stop 129' HUP
  trap 'stop 130' INT
  trap 'stop 143' TERM
  trap 'heard=yes; kill -QUIT "$child" 2>/dev/null || true' QUIT
  { "$@" <&9 9<&- & } 9<&0
  child=$!
  [ -z "$stopped" ] || stop "$stopped"
  heard=yes
  while [ -n "$heard" ]; do
    heard='' status=0
    wait "$child" 2>/dev/null || status=$?
  done
  status=${stopped:-$status}
}

stop() {
  heard=yes stopped=$1
  kill "$child" 2>/dev/null || true
}

# launch JAR ARCHIVE PROPERTY ARGUMENT...
launch() {
  jar=$1 archive=$2 property=$3
  shift 3

  terminals=
  if [ -t 1 ]; then terminals=out; fi
  if [ -t 2 ]; then terminals=$terminals,err; fi

  pages=
  if [ -d /sys/kernel/mm/transparent_hugepage ]; then pages=-XX:+UseTransparentHugePages; fi

  # Spark's threads and classes make each collection longer, so a larger heap makes them fewer.
  room=
  case " $* " in *' --spark '* | *' --spark='*) room=-XX:InitialRAMPercentage=8 ;; esac

  collector_beside "${GREEDY_OPTS:-}"

  # GREEDY_OPTS holds further options for Java, such as -Xmx8g, and is split at spaces.
  # Java ends with status 1 when it cannot start, so Greedy reports a failing check as 101.
  # shellcheck disable=SC2086
  supervise "$java" $collector $tuning $pages $room \
    "-XX:SharedArchiveFile=$archive" "-Dgreedy.terminals=$terminals" "-D$property" \
    -Dgreedy.fails=101 -Dgreedy.supervised=true ${GREEDY_OPTS:-} -jar "$jar" "$@"
  case $status in
    1) cannot_start ;;
    101) exit 1 ;;
    *) exit "$status" ;;
  esac
}
