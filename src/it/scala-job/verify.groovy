def log = new File(basedir, 'build.log').text
assert log =~ /Job: +it.Lengths in scala-job.jar\R/
assert log.contains('total=20')
