def log = new File(basedir, 'build.log').text
assert log.count('loaded it.shaded.lang3.StringUtils') == 2
assert log.count('(default-jar)') == 2
