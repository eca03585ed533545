# The build enforces the layers. Only widgets has GTK on its include path, and only draw and export
# add Cairo. Each library is linked whole with just those that it may call, so a call to any other
# fails to link: in the tests of draw, export and model.
subdir('shared')
subdir('draw')
subdir('export')
subdir('model')
subdir('widgets')
