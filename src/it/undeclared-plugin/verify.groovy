def log = new File(basedir, 'build.log').text
assert log.count('hello from Spark 4.1.4') == 2
// Each of the two commands compiles once.
assert log.count('(default-compile)') == 2
