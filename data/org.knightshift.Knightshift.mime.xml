<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-knightshift">
    <comment>Knightshift puzzle pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.knightshift.Knightshift"/>
    <glob pattern="*.kshift"/>
  </mime-type>
</mime-info>
