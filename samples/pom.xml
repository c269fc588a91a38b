<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.gojocl</groupId>
    <artifactId>gojocl-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gojocl-samples</artifactId>

  <name>gojocl samples</name>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gojocl</groupId>
      <artifactId>gojocl</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
