# The build enforces the layers. Only widgets has GTK on its include path, and only draw and export
# add Cairo. Each library is linked whole with just those that it may call, so a call to any other
# fails to link: in knightshift-cli for draw and export, and in the model's tests for the model.
subdir('shared')
subdir('draw')
subdir('export')
subdir('model')
subdir('widgets')
