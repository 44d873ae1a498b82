assert new File(basedir, 'build.log').text =~ /\|\s+Oslo\|\s+101.00\|/
