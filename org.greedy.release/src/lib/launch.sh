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

require_java_17() {
  version=$("$java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "Greedy needs JDK 17 or later, but $java is older. Install one, or point JAVA_HOME at it."
}

# With a third of Java's usual eagerness to compile, a short run leaves the other core to the work itself.
tuning='-XX:+UseSerialGC -XX:MaxRAMPercentage=70 -XX:CompileThresholdScaling=3 -XX:-UsePerfData -Xlog:disable'

# archive_classes JAR ARCHIVE EXAMPLES
# The classes that a typical run loads go into an archive, which shortens the start-up. Greedy runs without one too.
# It is dumped from a list, since one made at exit would leave out the old class files of EMF and picocli.
# shellcheck disable=SC2086
archive_classes() {
  "$java" $tuning "-XX:DumpLoadedClassList=$2.$$.list" -jar "$1" \
    check "$3/first.greedy" "$3/latin-squares.greedy" </dev/null >/dev/null 2>&1 || true
  if "$java" $tuning -Xshare:dump "-XX:SharedClassListFile=$2.$$.list" "-XX:SharedArchiveFile=$2.$$" -cp "$1" \
    </dev/null >/dev/null 2>&1; then
    mv -f "$2.$$" "$2" 2>/dev/null || true
  fi
  rm -f "$2.$$" "$2.$$.list"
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

  # GREEDY_OPTS holds further options for Java, such as -Xmx8g, and is split at spaces.
  # shellcheck disable=SC2086
  exec "$java" $tuning $pages \
    "-XX:SharedArchiveFile=$archive" "-Dgreedy.terminals=$terminals" "-D$property" \
    ${GREEDY_OPTS:-} -jar "$jar" "$@"
}
