<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dryfire">
    <comment>Dryfire project</comment>
    <sub-class-of type="application/json"/>
    <icon name="dryfire"/>
    <glob pattern="*.dryfire"/>
  </mime-type>
</mime-info>
