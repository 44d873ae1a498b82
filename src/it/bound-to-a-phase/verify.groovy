def (bound, byId) = new File(basedir, 'build.log').text.split('BUILD SUCCESS')
assert bound.count('shares [2, 3]') == 1
assert bound.count('(default-compile)') == 1
assert byId.contains('Cause: java.lang.ArithmeticException: / by zero')
assert new File(basedir, 'target/spark/result.json').text.contains('"state":"FAILED"')
