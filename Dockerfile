FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -ntp -Pquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN useradd --system konane && install -d -o konane /data
COPY --from=build /source/target/konane.jar /konane.jar
USER konane
WORKDIR /data
ENV KONANE_DATADIR=/data
VOLUME /data
EXPOSE 8080
# A container's JVM would otherwise use only a quarter of its memory.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-jar", "/konane.jar"]
