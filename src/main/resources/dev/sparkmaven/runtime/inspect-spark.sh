# Describes the Spark installation in $1, or else the one on the PATH, in lines that start with a keyword.
# Vendors wrap spark-submit and move its folders, so the launcher is asked which class path it would use.
# With -version that JVM ends at once.
if [ -n "$1" ]; then
  SPARK_HOME=$(cd "${1#\~/}" && pwd) || exit 127
  export SPARK_HOME; echo "home $SPARK_HOME"; submit=$SPARK_HOME/bin/spark-submit
else
  submit=$(command -v spark-submit) || submit=$SPARK_HOME/bin/spark-submit
fi
[ -f "$submit" ] || exit 127
printf 'script %s\noptions %s\n' "$submit" "$SPARK_SUBMIT_OPTS"
said=$(SPARK_SUBMIT_OPTS=-version SPARK_PRINT_LAUNCH_COMMAND=1 "$submit" --version 2>&1)
printf '%s\n' "$said" | sed 's/^/said /'
path=$(printf '%s\n' "$said" | sed -n '/^Spark Command: /{s/.* -cp //;s/ -version .*//;s/ -[XD].*//;p;}')
printf 'path %s\n' "$path"
set -f; IFS=:
for entry in $path; do
  case $entry in
    */\*) if ls "${entry%/*}" | grep -q '^spark-core_'; then
            echo "jars ${entry%/*}"; ls "${entry%/*}" | sed 's/^/jar /'; break
          fi ;;
    *) defaults=$entry/spark-defaults.conf; [ -f "$defaults" ] && sed 's/^/default /' "$defaults" && echo ;;
  esac
done 2>/dev/null
