def (thin, fat) = new File(basedir, 'build.log').text.split('BUILD SUCCESS')
assert thin.count('ledger is it.Ledger') == 1
assert thin.contains('journal is it.Journal')
assert !thin.contains('(default-jar)')

assert fat =~ /Job: +it.Formats in app-1-SNAPSHOT.jar\R/
assert fat.contains('has lost the line it.Journal of META-INF/services/org.apache.spark.sql.sources.DataSourceRegister')
assert fat =~ /Advice: No jar of the job registers the format journal.*ServicesResourceTransformer/
