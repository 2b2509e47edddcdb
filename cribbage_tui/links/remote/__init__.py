"""Links to tables across computers, and the server that a host at home runs for one."""
