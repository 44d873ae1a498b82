<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sparkmaven.it</groupId>
    <artifactId>sibling-modules</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>..</relativePath>
  </parent>
  <artifactId>app</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.sparkmaven.it</groupId>
      <artifactId>ledger</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.sparkmaven.it</groupId>
      <artifactId>journal</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.sparkmaven</groupId>
        <artifactId>spark-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A fat jar made without merging service files. -->
      <id>fat</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
