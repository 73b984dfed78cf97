<!-- The engine's own set-up writes to the user's home. Complaints.java adds the only appender. -->
<configuration><root level="warn"/></configuration>
