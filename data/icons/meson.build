icon_dir = get_option('datadir') / 'icons' / 'hicolor'

install_data(
  'hicolor' / 'scalable' / 'apps' / application_id + '.svg',
  install_dir: icon_dir / 'scalable' / 'apps',
)

install_data(
  'hicolor' / 'symbolic' / 'apps' / application_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic' / 'apps',
)
